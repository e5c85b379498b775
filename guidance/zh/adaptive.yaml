# guidance/en/adaptive.yaml in Simplified Chinese.

done: 谢谢，问题都问完了。这份表格提交给医院之后，医生才能看到您的回答。
stopped: 谢谢。这份表格提交给医院之后，医生才能看到您目前的回答。
notAlerted: 这份表格没有通知任何人，请不要在这里等待回复。
instead: 如果无法回答
whatNext: 您想怎么做？
