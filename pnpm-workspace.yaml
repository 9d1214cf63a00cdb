packages:
  - packages/*
  - servers/*
  - apps/*
  - examples/*
  - tooling/*

allowBuilds:
  core-js: false
  node: true # runs every script on Node 24, whichever Node started pnpm

permissions:
  tsdown:
    skills: false
