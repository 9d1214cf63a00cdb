import { expect, test } from 'vitest';
import { expectMarkedCallers } from './marked.ts';
import { start } from './start.ts';

test('a callee is given at each definition that may run', async () => {
  const { ask } = await start({
    'a.py': `if windows:
    def lock(): grab()
    class Pipe:
        def send(self): pass
else:
    def lock(): hold()
    class Pipe:
        def send(self): pass
def main(done=None):
    lock()
    Pipe().send()
    if not done:
        def done(): pass
    done()`,
    'a.js': 'let hook;\nhook = function () { work(); };',
  });
  const text = await ask('find_callees', { name: 'main', depth: 2 });
  expect(text).toContain(' 10: lock a.py:2 or a.py:6\n');
  expect(text).toContain(' 11: Pipe a.py:3 or a.py:7\n');
  expect(text).toContain(' 11: Pipe.send a.py:4 or a.py:8\n');
  expect(text).toContain('Unsure where these lead:\n 14: done');
  expect(text).toMatch(/grab.*hold/s);
  expect(await ask('find_callees', { name: 'hook' })).toMatch(/is a variable.*not listed/s);
});

test('one binding of a Python name does not hide another', () =>
  expectMarkedCallers({
    'fast.py': `def pack(): pass # DEF:p pack
def scan(): pass # DEF:f scan
def trim(): pass # DEF:t trim`,
    'slow.py': 'def scan(): pass # DEF:s scan',
    'fallback.py': `try:
    from fast import pack
except ImportError:
    def pack(): pass
pack() # MAYBE:p`,
    'either.py': `try:
    from fast import *
except ImportError:
    from slow import *
    def trim(): pass
scan() # MAYBE:f MAYBE:s
trim() # MAYBE:t`,
    'later.py': `def trim(): pass
from fast import *
def scan(): pass
trim() # MAYBE:t
scan()`,
    'app.py': `import either
either.scan() # MAYBE:f MAYBE:s
either.trim() # MAYBE:t
either.pack() # SURE:p`,
  }));
