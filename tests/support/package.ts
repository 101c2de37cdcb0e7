import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { must, npm } from '../../scripts/project.mjs'
import { isolatedEnv, privateBuild, scratch } from './rig.mjs'

let packed: Promise<string> | undefined
export function tarball(): Promise<string> {
  packed ??= privateBuild().then(async (build: string) => {
    const cwd = scratch()
    const { stdout } = await npm('npm pack failed', ['pack', build, '--silent'], { cwd })
    return join(cwd, stdout.trim())
  })
  return packed as Promise<string>
}

export async function gitUrl(): Promise<string> {
  const cwd = scratch()
  cpSync(await privateBuild(), cwd, { recursive: true })
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid']
  const git = (...args: string[]) => must('git failed', 'git', [...identity, ...args], { cwd, env: isolatedEnv(cwd) })
  await git('init')
  await git('add', '.')
  await git('commit', '--message', 'Release')
  return `git+${pathToFileURL(cwd)}#${(await git('rev-parse', 'HEAD')).stdout.trim()}`
}
