import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { CLIENTS } from '../../clients/src/index.ts';
import { temporaryFolder } from '../../testing/src/fixtures.ts';
import { isCredentialPath } from '../src/paths/credentials.ts';
import { withForwardSlashes } from '../src/paths/real-path.ts';

const HOMES = { linux: '/home/u', macos: '/Users/u', windows: 'C:/Users/u' };
/** The clients that name no file of their own, and where they keep it. */
const BEHIND_A_SCREEN = {
  cline:
    '~/.config/Code/User/globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json',
  jetbrains: '~/.config/JetBrains/IntelliJIdea2026.1/options/llm.mcpServers.xml',
};

const filledIn = (path, home) =>
  path
    .replace('%APPDATA%', '~/AppData/Roaming')
    .replace('%LOCALAPPDATA%', '~/AppData/Local')
    .replace('~', home)
    .replace('*', 'x');

/** The variables are read once, so each setting needs a fresh copy of the module. */
async function judgeWith(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  vi.resetModules();
  const fresh = await import('../src/paths/credentials.ts');
  return (path) => fresh.isCredentialPath(withForwardSlashes(path));
}

afterEach(() => vi.unstubAllEnvs());

describe.each(CLIENTS)('$id', (client) => {
  test.each(Object.keys(HOMES))(
    "on %s, the user's config is blocked and a project's is open",
    async (os) => {
      const files = client.files(os);
      const { user = BEHIND_A_SCREEN[client.id], userVariants = [], movedBy } = files;
      expect(user, 'Name its file in BEHIND_A_SCREEN').toBeDefined();
      for (const path of [user, ...userVariants]) {
        expect(filledIn(path, HOMES[os])).toSatisfy(isCredentialPath);
      }
      for (const path of [files.project, files.projectVariant].filter(Boolean)) {
        expect(`${HOMES[os]}/project/${path}`).not.toSatisfy(isCredentialPath);
        expect(`/${path}`).not.toSatisfy(isCredentialPath);
      }
      if (movedBy && user.startsWith(movedBy.prefix)) {
        const isBlocked = await judgeWith({ [movedBy.variable]: '/else/where' });
        expect(user.replace(movedBy.prefix, '/else/where')).toSatisfy(isBlocked);
      }
    },
  );
});

test('a home folder may be anywhere, and may link to its dotfiles', async () => {
  const home = temporaryFolder();
  mkdirSync(join(home, 'dotfiles/codex'), { recursive: true });
  symlinkSync(join(home, 'dotfiles/codex'), join(home, '.codex'), 'junction');
  const isBlocked = await judgeWith({ HOME: home, USERPROFILE: home });
  expect(join(home, '.cursor/mcp.json')).toSatisfy(isBlocked);
  expect(join(home, 'dotfiles/codex/config.toml')).toSatisfy(isBlocked);
  expect(join(home, 'project/.cursor/mcp.json')).not.toSatisfy(isBlocked);
});

test.each([
  '.config/gcloud/credentials.db',
  'AppData/Roaming/gcloud/credentials.db',
  'AppData/Roaming/GitHub CLI/hosts.yml',
  'AppData/Roaming/postgresql/pgpass.conf',
  'AppData/Roaming/gnupg/private-keys-v1.d/a',
  'AppData/Roaming/MySQL/.mylogin.cnf',
  'AppData/Roaming/s3cmd.ini',
  'AppData/Roaming/terraform.d/credentials.tfrc.json',
  'AppData/Local/Microsoft/Credentials/A1',
  '.local/share/keyrings/login.keyring',
  '.claude.json.backup',
  '.config/google-chrome/Default/Cookies',
  'snap/chromium/common/chromium/Profile 2/Login Data',
  'AppData/Local/Microsoft/Edge/User Data/Default/Network/Cookies-journal',
  'AppData/Local/Google/Chrome/User Data/Local State',
  'Library/Application Support/Slack/Cookies',
  '.mozilla/firefox/a.default/logins.json',
  'AppData/Roaming/Mozilla/Firefox/Profiles/a.default/key4.db',
  'Library/Application Support/Firefox/Profiles/a.default/cookies.sqlite-wal',
  'Library/Containers/com.apple.Safari/Data/Library/Cookies/Cookies.binarycookies',
  '.local/state/toolyard-cli/backups/a/1.json',
  'AppData/Local/toolyard-cli/backups/a/1.json',
])('%s is blocked', (path) => {
  expect(`/backup/${path}`).toSatisfy(isCredentialPath);
});

test.each([
  'examples/claude_desktop_config.json',
  '.claude/settings.json',
  'src/network/cookies',
  'node_modules/cookies',
  'fixtures/logins.json',
  'docs/Login Data.md',
  'deploy/gcloud/run.sh',
  'toolyard-cli/README.md',
])("a project's %s is open", (path) => {
  expect(`/home/u/project/${path}`).not.toSatisfy(isCredentialPath);
});
