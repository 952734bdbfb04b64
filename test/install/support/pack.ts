import { run } from '../../../scripts/packaging/run.js'

/** Writes the tarballs that the tests install, by the command that the docs give. */
export default function pack() {
  run('npm', ['run', '--silent', 'package'])
}
