"""Scripts for maintainers: the web build, benchmarks and asset makers."""
