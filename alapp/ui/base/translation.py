"""Loads the catalogue for the user's language, for every layer and for Qt's own dialogs."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from alapp.core.places import resource
from alapp.core.text import set_translator
from alapp.ui.base import preferences

_CONTEXT = "alapp"


def languages() -> dict[str, str]:
    """Each language's own name for itself, by locale."""
    locales = sorted(path.stem.removeprefix("alapp_") for path in resource("translations").glob("alapp_*.qm"))
    return {"en": "English"} | {locale: QLocale(locale).nativeLanguageName() for locale in locales}


def install(application: QCoreApplication) -> None:
    """Follows the system, unless the user has chosen a language."""
    chosen = preferences.text("language")
    locale = best_language([chosen] if chosen else QLocale.system().uiLanguages())
    ours = QTranslator(application)
    if locale == "en" or not ours.load(f"alapp_{locale}", str(resource("translations"))):
        return
    set_translator(lambda template: ours.translate(_CONTEXT, template) or template)
    qts = QTranslator(application)
    if qts.load(f"qtbase_{locale}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        application.installTranslator(qts)


def best_language(wanted: Iterable[str]) -> str:
    """The first that alapp speaks, in any region.

    Qt's own search would pass over English, which has no catalogue, and miss Chinese in Singapore.
    """
    spoken = {_writing(locale): locale for locale in languages()}
    return next((spoken[writing] for writing in map(_writing, wanted) if writing in spoken), "en")


def _writing(locale: str) -> tuple[QLocale.Language, QLocale.Script]:
    return QLocale(locale).language(), QLocale(locale).script()
