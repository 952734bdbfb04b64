import { run } from '../../../../scripts/packaging/run.js'

/** Writes the site by the command that the docs give, unless SITE_SKIP_BUILD says that this was just done. */
export default function buildSite() {
  if (!process.env.SITE_SKIP_BUILD) run('npm', ['run', '--silent', 'build:site'])
}
