"""The editor over HTTP: addresses to services, and errors to statuses."""
