/** The Data tab, and importing a file. */
export const data = {
  export: '导出',
  exportHint:
    '所有角色和图片、记忆、存下的对话和设置，存成一个文件，换台电脑导入就能接着聊。不含手机的登录信息。里面有你的私事，别随手发给别人。',
  download: '下载导出文件',

  import: '导入',
  dropExport: '把聊天记录、导出文件、角色卡或情绪定义拖到这里',
  chooseFile: '选择文件',
  importing: '正在导入…',
  oneAtATime: '一次只能导入一个文件',
  unreadable: (file: string) => `读不了 ${file}`,
  overwrite: '覆盖',
  imported: (name: string) => `已导入 ${name}`,
  leftOut: '没有导入',

  erase: '清除',
  eraseHint: (name: string) =>
    `让${name}忘掉关于你的一切。你的提醒（在“约定”里删）、别的角色、人设文件、设置和 DSH 里的聊天记录不会动。`,
  eraseButton: '清除…',
  eraseQuestion: (count: number, turns: number) =>
    `会删掉 ${count} 条记忆、你的资料、约定和大日子、存下的对话、${turns} 轮聊出来的关系和习惯，连同数据文件夹里的备份和导出。不能恢复。`,
  eraseYes: '全部清除',
  erased: (name: string) => `已清除，${name}不再记得你。旧会话的聊天记录模型还看得到，最好新开一个。`,
}
