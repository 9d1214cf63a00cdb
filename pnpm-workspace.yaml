packages:
  - packages/*
  - servers/*
  - apps/*
  - examples/*

allowBuilds:
  core-js: false
  node: true # runs every script on Node 24, whichever Node started pnpm

permissions:
  tsdown:
    skills: false
