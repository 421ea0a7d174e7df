"""JSON and its schemas, text and SVG."""
