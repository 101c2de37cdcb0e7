/** Which role is in use, and its prose. */
import type { ReactNode } from 'react'
import { Avatar } from '../avatar.js'
import { call } from '../call.js'
import { t } from '../language.js'
import { useAction, useAnswer, useRole } from './asking.js'
import { Drop } from './drop.js'
import { useKept } from './kept.js'
import { Button, ChangedElsewhere, Outcome, Section } from './parts.js'

interface Draft {
  /** The prose that the edit began from. */
  readonly from: string
  readonly text: string
}

function Prose({ prose, onSaved }: { readonly prose: string; readonly onSaved: (prose: string) => void }): ReactNode {
  const role = useRole()
  const action = useAction()
  const { value: draft, latest, keep } = useKept<Draft>('prose')
  async function save(): Promise<string> {
    const saved = await call('page.saveProse', { role, was: prose, prose: draft?.text ?? prose })
    const since = latest()
    onSaved(saved)
    keep(since === draft ? undefined : since && { ...since, from: saved })
    return t('已保存，下一轮生效', 'Saved. It applies from the next turn.')
  }
  return (
    <Section
      title={t('人设', 'Prose')}
      hint={t(
        '模型每轮都会读到。{{user}} 是你，{{char}} 是角色。改动存在数据文件夹里，升级不会丢。',
        'The model reads it every turn. {{user}} is you and {{char}} the character. Edits go to the data folder and outlast upgrades.',
      )}
    >
      <textarea
        rows={14}
        aria-label={t('人设', 'Prose')}
        value={draft?.text ?? prose}
        onChange={({ target }) =>
          keep(target.value === prose ? undefined : { from: draft?.from ?? prose, text: target.value })
        }
      />
      {draft && draft.from !== prose && <ChangedElsewhere />}
      <div className="mp-buttons">
        <Button look="main" aria-disabled={!draft} onClick={() => draft && action.run(save)}>
          {t('保存人设', 'Save the prose')}
        </Button>
        {draft && <Button onClick={() => keep()}>{t('放弃改动', 'Discard changes')}</Button>}
      </div>
      <Outcome of={draft ? { error: action.error } : action} />
    </Section>
  )
}

export function Character(): ReactNode {
  const role = useRole()
  const action = useAction()
  const { answer, error, put } = useAnswer('page.character', {})
  if (!answer) return <Outcome of={{ error }} />
  return (
    <>
      <Section
        title={t('角色', 'Characters')}
        hint={t(
          '每个角色有自己的记忆和关系。换了之后最好新开一个会话。',
          'Each has its own memories and bond. After a switch, it is best to start a new chat.',
        )}
      >
        <ul>
          {answer.personas.map(({ id, name, description }) => (
            <li key={id} className="mp-item mp-line">
              <Avatar name={name} />
              <div className="mp-grow">
                <p>
                  {name} <span className="mp-hint">{id}</span>
                </p>
                <p className="mp-hint">{description}</p>
              </div>
              {id === role ? (
                <span className="mp-badge">{t('当前', 'In use')}</span>
              ) : (
                <Button
                  aria-label={t(`切换到${name}`, `Switch to ${name}`)}
                  onClick={() => action.run(() => call('page.switch', { to: id }))}
                >
                  {t('切换', 'Switch')}
                </Button>
              )}
            </li>
          ))}
        </ul>
        <Outcome of={action} />
        <Drop invitation={t('把角色卡（PNG 或 JSON）拖到这里', 'Drop a character card (PNG or JSON) here')} />
      </Section>
      <Prose prose={answer.prose} onSaved={(prose) => put({ ...answer, prose })} />
    </>
  )
}
