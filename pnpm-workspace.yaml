packages:
  - packages/*
  - servers/*
  - apps/*

allowBuilds:
  node: true # runs every script on Node 24, whichever Node started pnpm
