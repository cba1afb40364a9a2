"""Importing this loads the libraries that a project's workers would otherwise load when they first run."""

import alapp.features.analysis
import alapp.features.text.passes
import alapp.project.model.ranking  # noqa: F401
