# Simplified Chinese wordings for concepts/medications-pain.yaml. A hint only suggests its concept.
analgesic: { name: 止痛药, phrases: ['止{疼,痛}{药,片}', 镇痛药, 去痛片] }
anesthetic: { name: 麻药, term: 麻醉药 }
general-anesthetic: { name: 全身麻醉药, phrases: [全麻药] }
local-anesthetic: { name: 局部麻醉药, phrases: [局麻药, 普鲁卡因] }
muscle-relaxant: { name: 肌肉松弛药, phrases: [肌松药, 乙哌立松] }
nsaid: { name: 非甾体抗炎药, phrases: [消炎止痛药, 洛索洛芬, 解热镇痛药] }
opioid: { name: 阿片类药, phrases: ['阿片类{,药物}'] }
triptan: { name: 曲坦类药, phrases: [曲普坦类] }
acetaminophen: { name: 对乙酰氨基酚, phrases: [扑热息痛, 泰诺林, 必理通] }
allopurinol: { name: 别嘌醇, phrases: [别嘌呤醇] }
aspirin: { name: 阿司匹林, phrases: ['阿{斯,司}匹{林,灵}', '拜阿司匹{林,灵}'] }
atogepant: { name: 阿托吉泮 }
baclofen: { name: 巴氯芬 }
benzocaine: { name: 苯佐卡因 }
bupivacaine: { name: 布比卡因 }
buprenorphine: { name: 丁丙诺啡 }
butalbital: { name: 布他比妥 }
cannabidiol: { name: 大麻二酚 }
capsaicin: { name: 辣椒碱, phrases: [辣椒素] }
carisoprodol: { name: 卡立普多 }
celecoxib: { name: 塞来昔布, phrases: [西乐葆] }
codeine: { name: 可待因 }
colchicine: { name: 秋水仙碱 }
cyclobenzaprine: { name: 环苯扎林 }
diclofenac: { name: 双氯芬酸, phrases: [扶他林, 双氯芬酸钠, 双氯灭痛, 戴芬] }
dihydrocodeine: { name: 双氢可待因 }
eletriptan: { name: 依来曲普坦 }
erenumab: { name: 依瑞奈尤单抗 }
etodolac: { name: 依托度酸 }
etoricoxib: { name: 依托考昔, phrases: [安康信] }
febuxostat: { name: 非布司他, phrases: [非布索坦, 菲布力] }
fentanyl: { name: 芬太尼, phrases: [多瑞吉] }
fremanezumab: { name: 瑞玛奈珠单抗 }
galcanezumab: { name: 加卡奈珠单抗 }
hydrocodone: { name: 氢可酮 }
hydromorphone: { name: 氢吗啡酮 }
ibuprofen: { name: 布洛芬, phrases: [芬必得, 美林, 布落芬] }
indomethacin: { name: 吲哚美辛, phrases: [消炎痛] }
ketamine: { name: 氯胺酮 }
ketoprofen: { name: 酮洛芬 }
ketorolac: { name: 酮咯酸 }
lidocaine: { name: 利多卡因 }
medical-cannabis: { name: 医用大麻 }
mefenamic-acid: { name: 甲芬那酸 }
meloxicam: { name: 美洛昔康, phrases: [莫比可] }
meperidine: { name: 哌替啶, phrases: [杜冷丁] }
metaxalone: { name: 美他沙酮 }
methadone: { name: 美沙酮 }
methocarbamol: { name: 美索巴莫 }
morphine: { name: 吗啡, phrases: [美施康定] }
nabumetone: { name: 萘丁美酮 }
naproxen: { name: 萘普生 }
naratriptan: { name: 那拉曲坦 }
nefopam: { name: 奈福泮 }
orphenadrine: { name: 奥芬那君 }
oxycodone: { name: 羟考酮, phrases: [奥施康定] }
oxymorphone: { name: 羟吗啡酮 }
piroxicam: { name: 吡罗昔康, phrases: [炎痛喜康] }
pizotifen: { name: 苯噻啶 }
probenecid: { name: 丙磺舒 }
propofol: { name: 丙泊酚 }
quinine: { name: 奎宁 }
rimegepant: { name: 瑞美吉泮 }
rizatriptan: { name: 利扎曲普坦, phrases: [利扎曲坦] }
succinylcholine: { name: 琥珀胆碱 }
sulindac: { name: 舒林酸 }
sumatriptan: { name: 舒马普坦, phrases: [舒马曲坦] }
tapentadol: { name: 他喷他多 }
tizanidine: { name: 替扎尼定 }
tramadol: { name: 曲马多, phrases: [奇曼丁] }
ubrogepant: { name: 乌布吉泮 }
zolmitriptan: { name: 佐米曲普坦, phrases: [佐米曲坦] }
