# guidance/en/page.yaml in Simplified Chinese. Each text is on one line, since a folded line would put a space in it.

title: 诊前问诊
language: 语言
close: 关闭
tryAgain: 重试
getHelp: 请立即求助

# The date of birth
gateLead: 就诊前，请用自己的话向医生说说情况。为保护隐私，请先核对患者的出生日期。
birthDate: 出生日期
day: 日
month: 月
year: 年
chooseMonth: 请选择
dateIncomplete: 请填写完整的年、月、日。
yearNotFourDigits: 年份请填四位数字，例如 1984。
yearTooEarly: 年份不能早于 {year} 年。
dayNotNumber: “日”请填数字，例如 7。
noSuchDay: 该月没有 {day} 日。
dateInFuture: 出生日期不能晚于今天。
continue: 继续
checking: 正在核对…
wrongDate: 出生日期与登记的不一致，还可以再试 {left} 次。
wrongDateLastTry: 出生日期与登记的不一致，只能再试 1 次。
noBirthDate: 医院没有登记患者完整的出生日期，请联系工作人员补充。

# Links that do not open, and other failures
deadLink: 链接无法打开
linkInvalid: 此链接无效，或已被新链接取代。
linkExpired: 此链接已过期。
linkLocked: 输错次数过多，此链接已锁定。
askForLink: '{reason}请向医院工作人员索取新链接。已发送的回答都已保存。'
partLink: 链接不完整
partLinkAdvice: 请打开医院发给您的完整链接，或向工作人员索取新链接。
opening: 正在加载问题…
notLoaded: 问题加载失败
unreachable: 无法连接服务器，请检查网络。
busy: 服务器暂时无法响应，请稍后重试。
tooLong: 这条消息太长，请分成几段发送。
notSent: 发送失败。
crashed: 页面出错了
crashedAdvice: 已发送的回答都已保存。
reload: 刷新页面

# Who is answering
whoAnswers: 请问是谁在填写？
whoAnswersLead: 如果是替别人填写，请选择您与患者的关系。接下来问的都是患者的情况。
answering: 填写人：{who}
answeringSelf: 患者本人
change: 更改

# The chat
conversation: 对话
welcome: 请说说具体情况
welcomeLead: 可以打字，也可以点选答案。每条回答都会保存，中途离开后还能接着填。
welcomeLeadTablet: 可以打字，也可以点选答案。填完后，平板上的内容会自动清除。
progress: 进度
youSaid: 您说：
yourAnswer: 您的回答
type: 请输入您的回答
orType: 也可以直接输入
send: 发送
sending: 正在发送
selectAll: 可多选
sendSelected: 发送已选的 {count} 项
scale: 0 分表示完全没有，{most} 分表示能想象到的最严重程度
scaleLeast: 完全没有
scaleMost: 最严重
noted: 已记录
notedNothing: 暂无内容。您说的情况会列在这里。
notedWrong: 如有不对的地方，请直接在对话中说明。

# Finishing. `finishNow` is also sent as an answer, so it is spelt as `choices.finish` in interview.yaml
finishNow: 现在结束
finishQuestion: 现在结束问诊吗？
finishWarning: 已发送的回答会转给医生。结束后不能再在这里补充。
keepGoing: 继续回答
finishYes: 确认结束
finished: 问诊已结束

# A shared tablet
stillThere: 您还在吗？
clearingIn: 为保护您的隐私，平板上的内容将在 {seconds} 秒后清除。已发送的回答都已保存。
stillHere: 我还在
handBack: 请把平板交还给工作人员。
done: 完成
adviceRead: 我已看过以上提示
showStaff: 请马上把这个页面给工作人员看。
ready: 欢迎使用诊前问诊
readyLead: 请让工作人员为您开始问诊。如果您刚才填到一半，已发送的回答都已保存。
forStaff: 工作人员：请用本平板扫描患者的二维码，或登录后再交给患者。
staffSignIn: 工作人员登录
