"""Numbers, tables, HTML, SVG and charts, with no widget."""
