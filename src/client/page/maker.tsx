/** Making a character from a few sentences, or giving the one in use a routine and a life. */
import { type ReactNode, useState } from 'react'
import { type Answer, call } from '../call.js'
import { t } from '../language.js'
import { useAction, useCharacter } from './asking.js'
import { BlueprintFields, tidied } from './blueprint.js'
import { SwitchNow } from './drop.js'
import { useKept } from './kept.js'
import { Asking, Button, Outcome, Section } from './parts.js'

type Draft = Answer<'page.draftCharacter'> & { readonly existing: boolean }

function Review({ draft, onSaved }: { readonly draft: Draft; readonly onSaved: (id: string) => void }): ReactNode {
  const { blueprint, dropped, existing } = draft
  const { role } = useCharacter()
  const action = useAction()
  const { keep } = useKept<Draft>('blueprint')
  async function save(): Promise<void> {
    onSaved(await call('page.saveCharacter', { role, existing, blueprint: tidied(blueprint) }))
    keep()
  }
  return (
    <div className="mp-editor">
      <p role="status">
        {t('还没有保存。看一看，哪里都可以改。', 'Nothing is saved yet. Look it over, and change anything.')}
        {dropped > 0 &&
          t(
            `有 ${dropped} 处模型写得不合格，已经略去。`,
            ` Items that the model got wrong and were left out: ${dropped}.`,
          )}
      </p>
      <BlueprintFields value={blueprint} existing={existing} set={(next) => keep({ ...draft, blueprint: next })} />
      <Outcome of={action} />
      <Asking
        label={t('不要了', 'Discard')}
        question={t('丢掉这份草稿？', 'Discard this draft?')}
        yes={t('丢掉', 'Discard')}
        act={async () => keep()}
      >
        {(discard) => (
          <div className="mp-buttons">
            <Button look="main" onClick={() => action.run(save)}>
              {t('保存角色', 'Save the character')}
            </Button>
            {discard}
          </div>
        )}
      </Asking>
    </div>
  )
}

/** `lifeless` is the name of the character in use, if it has no routine yet. */
export function Maker({ lifeless }: { readonly lifeless?: string }): ReactNode {
  const { role } = useCharacter()
  const action = useAction()
  const wish = useKept<string>('wish')
  const draft = useKept<Draft>('blueprint')
  // Kept, because the call goes on while the page is closed.
  const progress = useKept<{ waiting?: true; error?: string }>('making')
  const [saved, setSaved] = useState<{ id: string; name: string }>()
  const waiting = progress.value?.waiting

  function start(existing: boolean, ask: () => Promise<Answer<'page.draftCharacter'>>): void {
    progress.keep({ waiting: true })
    setSaved(undefined)
    void action.run(() =>
      ask().then(
        (made) => {
          draft.keep({ ...made, existing })
          progress.keep()
        },
        (error: Error) => progress.keep({ error: error.message }),
      ),
    )
  }
  const write = (existing: boolean): void =>
    start(existing, () => call('page.draftCharacter', { role, existing, wish: wish.value ?? '' }))
  function onSaved(id: string): void {
    setSaved({ id, name: draft.value?.blueprint.name ?? id })
    wish.keep()
  }
  return (
    <Section
      title={t('做一个角色', 'Make a character')}
      hint={t(
        '写几句，模型补全人设、作息、身边的人和情绪，你看过再保存。调用一次模型。',
        'Write a few sentences. One model call fills in the prose, routine, people and emotions, for you to review.',
      )}
    >
      {draft.value ? (
        <Review draft={draft.value} onSaved={onSaved} />
      ) : (
        <>
          <textarea
            rows={3}
            aria-label={t('想要什么样的角色', 'The character that you want')}
            placeholder={t(
              '比如：在成都开小酒馆的姐姐，嘴毒心软，我是她的常客',
              'For example: a night-shift baker in Leeds, my oldest friend, never gives advice',
            )}
            value={wish.value ?? ''}
            onChange={({ target }) => wish.keep(target.value)}
          />
          <div className="mp-buttons mp-wrap">
            <Button look="main" disabled={waiting} onClick={() => write(false)}>
              {t('生成新角色', 'Write a new character')}
            </Button>
            {lifeless && (
              <Button disabled={waiting} onClick={() => write(true)}>
                {t(`给${lifeless}补上作息和生活`, `Give ${lifeless} a routine and a life`)}
              </Button>
            )}
            <Button disabled={waiting} onClick={() => start(false, () => call('page.template', { role }))}>
              {t('用模板自己写', 'Start from the template')}
            </Button>
          </div>
          {waiting && (
            <p className="mp-hint" role="status">
              {t(
                '正在写，大约一分钟。可以先去做别的，写好会留在这里。',
                'Writing, for about a minute. You can leave this page: the draft will be here.',
              )}
            </p>
          )}
          <Outcome of={{ error: progress.value?.error }} />
          {saved && (
            <div className="mp-row mp-done" role="status">
              {t(`${saved.name}已保存`, `${saved.name} is saved.`)}
              <SwitchNow {...saved} />
            </div>
          )}
        </>
      )}
    </Section>
  )
}
