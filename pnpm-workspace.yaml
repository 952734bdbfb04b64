packages:
  - packages/*
  - apps/*
  - examples
allowBuilds:
  esbuild: false
  spawn-sync: false
