"""The site: pages, the JSON API and live streams."""
