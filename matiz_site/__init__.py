"""The site: settings, addresses, the `matiz` command and the pages that span every app."""
