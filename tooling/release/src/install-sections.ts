import type { Package, Project } from './workspace.ts';

const SECTION = /(?<=<!-- install(?: (.*?))? -->\n)[\s\S]*?(?=<!-- end: install -->)/;

/** A README with the way to install that works today. `<!-- install ARGS -->` marks the place. */
export function withInstallSection(
  readme: string,
  { path, manifest }: Pick<Package, 'path' | 'manifest'>,
  { scope, repository }: Project,
): string {
  return readme.replace(SECTION, (_, given: string | undefined) => {
    const args = given?.split(' ') ?? [];
    const name = manifest.mcpName?.split('/')[1];
    const cli = `${scope}/cli`;
    // npm 12 refuses a git URL without --allow-git. Older versions take the flag or ignore it.
    const fromClone =
      'npm install --global --install-links --allow-git=all git+file:///path/to/toolyard';
    if (!name) {
      if (!manifest.bin && path)
        return repository
          ? shell(`npm install ${manifest.name}`)
          : 'It is not on npm yet. In this workspace, depend on it with `workspace:^`.\n';
      return repository
        ? shell(`npm install --global ${cli}`)
        : `Nothing is on npm yet, so install the commands from a clone:\n\n${shell(fromClone)}`;
    }
    const add = [
      'add',
      name,
      ...(repository ? [] : ['--local']),
      ...(args.length > 0 ? ['--', ...args] : []),
    ].join(' ');
    const entry = repository
      ? { command: 'npx', args: ['-y', manifest.name, ...args] }
      : { command: Object.keys(manifest.bin ?? {})[0], args };
    const config = JSON.stringify(entry).replace(/(?<=[,:])(?=["[])|(?<=^\{)|(?=\}$)/g, ' ');
    return [
      repository
        ? shell(`npx -y ${cli} ${add}`)
        : `It is not on npm yet, so install it from a clone of this repository:\n\n${shell(`${fromClone}\ntoolyard ${add}`)}`,
      `\`add\` finds your clients and shows the change before it writes. By hand, the entry is:\n`,
      `\`\`\`json\n{\n  "mcpServers": {\n    "${name}": ${config}\n  }\n}\n\`\`\`\n`,
    ].join('\n');
  });
}

const shell = (lines: string): string => `\`\`\`sh\n${lines}\n\`\`\`\n`;
