/** The characters, and the prose of the one in use. */
import { type ReactNode, useState } from 'react'
import { Avatar } from '../avatar.js'
import { type Answer, call } from '../call.js'
import { t } from '../language.js'
import { useAction, useAnswer, useCharacter } from './asking.js'
import { Drop } from './drop.js'
import { useKept } from './kept.js'
import { Looks, Portrait } from './looks.js'
import { Maker } from './maker.js'
import { Asking, Button, ChangedElsewhere, Options, Outcome, Section } from './parts.js'
import { Restore } from './restore.js'

interface Draft {
  /** The prose that the edit began from. */
  readonly from: string
  readonly text: string
}

function Prose({ prose, onSaved }: { readonly prose: string; readonly onSaved: (prose: string) => void }): ReactNode {
  const { role, name } = useCharacter()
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
      title={t(`${name}的人设`, `Prose of ${name}`)}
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
      <Restore part="prose" />
      <Restore part="data" />
    </Section>
  )
}

type Listed = Answer<'page.character'>['personas'][number]

function Listing({ id, name, description, shipped }: Listed): ReactNode {
  const { role } = useCharacter()
  const action = useAction()
  const [state, setState] = useState(false)
  const row = (removal?: ReactNode): ReactNode => (
    <div className="mp-line">
      {id === role ? <Avatar name={name} /> : <Portrait id={id} name={name} />}
      <div className="mp-grow">
        <p>
          {name} <span className="mp-hint">{id !== name && id}</span>
        </p>
        <p className="mp-hint">{description}</p>
      </div>
      {removal}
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
    </div>
  )
  return (
    <li className="mp-item">
      {shipped ? (
        row()
      ) : (
        <Asking
          question={t(`删除${name}的人设和图片？不能恢复。`, `Delete the persona and pictures of ${name} for good?`)}
          option={
            <label className="mp-check">
              <input type="checkbox" checked={state} onChange={() => setState(!state)} />
              {t(`连同${name}对你的记忆一起删掉`, `Also delete all that ${name} remembers of you`)}
            </label>
          }
          act={() => call('page.removeCharacter', { id, state })}
        >
          {row}
        </Asking>
      )}
      <Outcome of={action} />
    </li>
  )
}

function Tongue({ name, language }: Listed): ReactNode {
  const { role } = useCharacter()
  const action = useAction()
  const title = t(`${name}说什么语言`, `The language of ${name}`)
  const set = (chosen: string) => call('page.setLanguage', { role, language: chosen as Listed['language'] })
  return (
    <Section
      title={title}
      hint={t(
        '给模型的说明、回复的长短和分条都跟着它。',
        'Instructions, lengths and the splitting of bubbles follow it.',
      )}
    >
      <select aria-label={title} value={language} onChange={({ target: { value } }) => action.run(() => set(value))}>
        <Options of={{ zh: '中文', en: 'English' }} />
      </select>
      <Outcome of={action} />
    </Section>
  )
}

export function Character(): ReactNode {
  const { role } = useCharacter()
  const { answer, error, put } = useAnswer('page.character', {})
  if (!answer) return <Outcome of={{ error }} />
  const current = answer.personas.find(({ id }) => id === role)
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
          {answer.personas.map((persona) => (
            <Listing key={persona.id} {...persona} />
          ))}
        </ul>
        <Drop
          invitation={t('把角色卡（PNG、JSON 或 CHARX）拖到这里', 'Drop a character card (PNG, JSON or CHARX) here')}
        />
      </Section>
      <Maker lifeless={current && !current.shipped && !current.hasRoutine ? current.name : undefined} />
      <Prose prose={answer.prose} onSaved={(prose) => put({ ...answer, prose })} />
      {current && !current.shipped && <Tongue {...current} />}
      {current && <Looks stickers={current.stickers} />}
    </>
  )
}
