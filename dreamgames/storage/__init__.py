"""Files, codes, versioned documents, spreadsheets, and the store on disk and in the browser."""
