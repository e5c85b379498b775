# Simplified Chinese wordings for concepts/medications-neurology.yaml. A hint only suggests its concept.
anticonvulsant: { name: 抗癫痫药, phrases: [癫痫药] }
amantadine: { name: 金刚烷胺 }
benserazide: { name: 苄丝肼 }
benztropine: { name: 苯扎托品 }
betahistine: { name: 倍他司汀, phrases: [敏使朗] }
botulinum-toxin: { name: 肉毒素, term: 肉毒毒素, phrases: [保妥适] }
brivaracetam: { name: 布立西坦, phrases: [布瓦西坦] }
carbamazepine: { name: 卡马西平, phrases: [得理多] }
carbidopa: { name: 卡比多巴 }
dimethyl-fumarate: { name: 富马酸二甲酯 }
donepezil: { name: 多奈哌齐, phrases: [安理申] }
entacapone: { name: 恩他卡朋, phrases: [珂丹] }
ethosuximide: { name: 乙琥胺 }
fingolimod: { name: 芬戈莫德 }
gabapentin: { name: 加巴喷丁 }
galantamine: { name: 加兰他敏 }
glatiramer: { name: 格拉替雷 }
lacosamide: { name: 拉考沙胺, phrases: [维派特] }
lamotrigine: { name: 拉莫三嗪, phrases: [利必通] }
levetiracetam: { name: 左乙拉西坦, phrases: [开浦兰] }
levodopa: { name: 左旋多巴 }
memantine: { name: 美金刚, phrases: [易倍申] }
natalizumab: { name: 那他珠单抗 }
ocrelizumab: { name: 奥瑞利珠单抗 }
oxcarbazepine: { name: 奥卡西平, phrases: [曲莱] }
perampanel: { name: 吡仑帕奈, phrases: [卫克泰] }
phenobarbital: { name: 苯巴比妥, phrases: [鲁米那] }
phenytoin: { name: 苯妥英钠, phrases: [苯妥英, 大仑丁] }
pramipexole: { name: 普拉克索, phrases: [森福罗] }
pregabalin: { name: 普瑞巴林, phrases: [乐瑞卡] }
primidone: { name: 扑米酮, phrases: [扑痫酮] }
procyclidine: { name: 丙环定 }
pyridostigmine: { name: 溴吡斯的明 }
rasagiline: { name: 雷沙吉兰, phrases: [安齐来] }
riluzole: { name: 利鲁唑, phrases: [力如太] }
rivastigmine: { name: 卡巴拉汀, phrases: [利斯的明, 艾斯能] }
ropinirole: { name: 罗匹尼罗 }
rotigotine: { name: 罗替高汀 }
selegiline: { name: 司来吉兰, phrases: [咪多吡] }
topiramate: { name: 托吡酯, phrases: [妥泰] }
valproate: { name: 丙戊酸钠, phrases: ['丙戊酸{,镁}', 德巴金] }
zonisamide: { name: 唑尼沙胺 }
