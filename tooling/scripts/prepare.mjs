// `npm install git+…` runs this in its clone, on whatever Node the user has. pnpm builds on request.
import { execSync } from 'node:child_process';
import { basename } from 'node:path';

// Not by the user agent: npm takes that over from a pnpm script that runs it.
if (!basename(process.env.npm_execpath ?? '').startsWith('pnpm')) {
  // npm's settings for the outer install, such as --global, must not reach the inner one.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_config_(global|prefix|location)$/i.test(name),
    ),
  );
  for (const step of ['install', 'build:commands'])
    execSync(`npx -y pnpm@12 ${step}`, { stdio: 'inherit', env: { ...env, CI: 'true' } });
}
