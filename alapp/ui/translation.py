"""Loads the catalogue for the user's language, for every layer and for Qt's own dialogs."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from alapp.core.places import resource
from alapp.core.text import set_translator
from alapp.ui import preferences

_CONTEXT = "alapp"


def languages() -> dict[str, str]:
    """Each language's own name for itself, by locale."""
    locales = sorted(path.stem.removeprefix("alapp_") for path in resource("translations").glob("alapp_*.qm"))
    return {"en": "English"} | {locale: QLocale(locale).nativeLanguageName() for locale in locales}


def install(application: QCoreApplication) -> None:
    """Follows the system, unless the user has chosen a language."""
    chosen = preferences.text("language")
    locale = QLocale(chosen) if chosen else QLocale.system()
    # English has no catalogue, so Qt would pass over it to the system's second language.
    if QLocale(locale.uiLanguages()[0]).language() == QLocale.Language.English:
        return
    ours = QTranslator(application)
    if not ours.load(locale, "alapp", "_", str(resource("translations"))):
        return
    set_translator(lambda template: ours.translate(_CONTEXT, template) or template)
    qts = QTranslator(application)
    if qts.load(locale, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        application.installTranslator(qts)
