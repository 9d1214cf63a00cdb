import type { ReactNode } from 'react';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';

/** The page has its own title and its own list of tools. */
const SHOWN_ELSEWHERE = /^# .*\n|<!-- generated: tools -->[\s\S]*?<!-- end: tools -->/g;

export function Readme({ markdown }: { markdown: string }): ReactNode {
  return (
    <section className="readme">
      <h2>README</h2>
      <Markdown remarkPlugins={[remarkGfm]} skipHtml components={{ h2: 'h3', h3: 'h4' }}>
        {markdown.replace(SHOWN_ELSEWHERE, '')}
      </Markdown>
    </section>
  );
}
