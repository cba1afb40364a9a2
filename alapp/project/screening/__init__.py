"""The paperwork of a literature review: duplicates, reasons for exclusion and the flow of records."""
