packages:
  - packages/*
  - apps/*
  - examples
allowBuilds:
  esbuild: false
