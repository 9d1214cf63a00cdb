// `npm install git+…` runs this in its clone, on whatever Node the user has. pnpm builds on request.
import { execSync } from 'node:child_process';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  // npm's settings for the outer install, such as --global, must not reach the inner one.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_config_(global|prefix|location)$/i.test(name),
    ),
  );
  execSync('npx -y pnpm@12 build:commands', { stdio: 'inherit', env: { ...env, CI: 'true' } });
}
