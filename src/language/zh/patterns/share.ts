/** Chinese patterns for a story that she has left halfway. */
export const share = {
  /** Any of these, just after half a story, asks for the rest. */
  curious: /后来|然后|结果|接着|继续|快说|说完|说啊|讲讲|说说|关子|[?啥吗呢咋谁]|怎么|什么/,
}
