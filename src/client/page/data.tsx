/** Taking everything out, bringing it back, and erasing it. */
import type { ReactNode } from 'react'
import { call } from '../call.js'
import { t } from '../language.js'
import { useAction, useCharacter } from './asking.js'
import { Drop } from './drop.js'
import { Asking, Button, Outcome, Section } from './parts.js'
import type { TabProps } from './tab.js'

/** Long enough for the user to answer a browser that asks where to save. */
const LINK_LIVES = 600_000

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIVES)
}

export function Data({ now }: TabProps): ReactNode {
  const { name, date, memories, turn } = now.status
  const { role } = useCharacter()
  const exporting = useAction()
  const erasing = useAction()
  const save = async (): Promise<void> => download(`mianmian-${date}.json`, await call('page.export', { role }))
  const done = t(
    `已清除，${name}不再记得你。旧会话的聊天记录模型还看得到，最好新开一个。`,
    `Erased. ${name} no longer knows you. Start a new chat, as the model still sees the log of an old one.`,
  )
  return (
    <>
      <Section
        title={t('导出', 'Export')}
        hint={t(
          '所有角色和图片、记忆、存下的对话和设置，存成一个文件，换台电脑导入就能接着聊。不含手机的登录信息。里面有你的私事，别随手发给别人。',
          'One file with every character and picture, all memories and saved conversations, and the settings. Import it on another computer to carry on. It has no phone login, but holds private things.',
        )}
      >
        <Button onClick={() => exporting.run(save)}>{t('下载导出文件', 'Download the export')}</Button>
        <Outcome of={exporting} />
      </Section>
      <Section title={t('导入', 'Import')}>
        <Drop
          invitation={t('把导出文件、角色卡或情绪定义拖到这里', 'Drop an export, a card or emotion definitions here')}
        />
      </Section>
      <Section
        title={t('清除', 'Erase')}
        hint={t(
          `让${name}忘掉关于你的一切。你的提醒（在“约定”里删）、别的角色、人设文件、设置和 DSH 里的聊天记录不会动。`,
          `${name} forgets all about you. Your reminders (remove those under Agenda), other characters, persona files, settings and the chat logs in DSH stay.`,
        )}
      >
        <Asking
          look="plain"
          label={t('清除…', 'Erase…')}
          question={t(
            `会删掉 ${memories} 条记忆、你的资料、约定和大日子、存下的对话、${turn} 轮聊出来的关系和习惯，连同数据文件夹里的备份和导出。不能恢复。`,
            `This deletes ${memories} memories, your profile, plans and big days, the saved conversations, and the bond and habits of ${turn} turns, with the backups and exports in the data folder. It cannot be undone.`,
          )}
          yes={t('全部清除', 'Erase everything')}
          act={async () => void erasing.run(() => call('page.erase', { role }).then(() => done))}
        />
        <Outcome of={erasing} />
      </Section>
    </>
  )
}
