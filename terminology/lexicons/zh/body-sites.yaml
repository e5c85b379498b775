# Simplified Chinese wordings for concepts/body-sites.yaml. A hint only suggests its concept.
head: { name: 头部, phrases: [头, 脑袋, 脑壳, '脑瓜{,子}', 头上] }
scalp: { name: 头皮 }
forehead: { name: 额头, term: 前额, phrases: ['脑门{,子}', 额部] }
temple: { name: 太阳穴, term: 颞部 }
back-of-head: { name: 后脑勺, term: 枕部, phrases: [后脑, 后枕部, 头后部] }
top-of-head: { name: 头顶, phrases: [天灵盖] }
face: { name: 脸, term: 面部, phrases: [脸部, 脸上, '颜面{,部}'] }
cheek: { name: 脸颊, term: 面颊, phrases: [脸蛋, '腮帮{,子}', 颧骨] }
chin: { name: 下巴, term: 颏部 }
jaw: { name: 下颌, phrases: [上颌, 颌骨, 下巴骨, 下颚, 牙关] }
jaw-joint: { name: 下颌关节, term: 颞下颌关节, phrases: [颞颌关节] }
eye: { name: 眼睛, term: 眼, phrases: [眼部, 眼球, '眼珠{,子}', 眼角, 眼晴] }
eyelid: { name: 眼皮, term: 眼睑 }
upper-eyelid: { name: 上眼皮, term: 上睑, phrases: [上眼睑] }
lower-eyelid: { name: 下眼皮, term: 下睑, phrases: [下眼睑] }
eyebrow: { name: 眉毛, phrases: [眉骨, 眉弓] }
eyelash: { name: 睫毛, phrases: [眼睫毛] }
around-eye: { name: 眼睛周围, term: 眼周, phrases: [眼眶, 眼窝] }
ear: { name: 耳朵, term: 耳, phrases: [耳部] }
outer-ear: { name: 耳廓, phrases: [耳郭, 耳垂, 外耳] }
ear-canal: { name: 耳道, term: 外耳道, phrases: [耳朵眼, 耳心] }
eardrum: { name: 耳膜, term: 鼓膜 }
inner-ear: { name: 内耳 }
behind-ear: { name: 耳后, phrases: ['耳朵后{面,边}', 耳根] }
nose: { name: 鼻子, term: 鼻, phrases: [鼻部, 鼻梁, 鼻尖, 鼻头, 鼻翼, 鼻腔] }
nostril: { name: 鼻孔 }
sinus: { name: 鼻窦, phrases: ['{上颌,额,筛,蝶}窦'] }
mouth: { name: 嘴, term: 口腔, phrases: [嘴巴, 嘴里, 口里, 口内] }
lip: { name: 嘴唇, term: 唇, phrases: [口唇, 唇部, 嘴皮] }
lower-lip: { name: 下嘴唇, term: 下唇 }
upper-lip: { name: 上嘴唇, term: 上唇 }
tongue: { name: 舌头, term: 舌, phrases: [舌尖, 舌根, 舌面] }
tooth: { name: 牙齿, phrases: [牙, 门牙, 大牙, '{,后}槽牙', 智齿] }
gum: { name: 牙龈, phrases: [牙床, 牙肉, 牙花子] }
palate: { name: 上颚, term: 腭, phrases: [上腭, 上牙膛] }
inner-cheek: { name: 口腔内壁, term: 颊黏膜, phrases: [腮帮子里面, 颊粘膜] }
throat: { name: 嗓子, term: 咽喉, phrases: [喉咙, 咽部, 喉部, 嗓子眼, 咽喉部, 候咙] }
tonsil: { name: 扁桃体, phrases: [扁桃腺] }
uvula: { name: 小舌头, term: 悬雍垂 }
voice-box: { name: 声带, phrases: [喉结, 喉头] }
windpipe: { name: 气管 }
salivary-gland: { name: 唾液腺, phrases: [涎腺, '{颌,舌}下腺'] }
parotid-gland: { name: 腮腺 }
under-jaw: { name: 下巴下面, term: 颌下, phrases: ['下颌下{,方}', 下巴底下] }
neck: { name: 脖子, term: 颈部, phrases: [颈子, '脖颈{,子}', 颈项] }
back-of-neck: { name: 后脖子, term: 后颈, phrases: ['脖子后{面,边}', 颈后, 后脖颈] }
front-of-neck: { name: 脖子前面, term: 颈前, phrases: [前颈] }
thyroid-gland: { name: 甲状腺, phrases: [甲状线] }
lymph-node: { name: 淋巴结, phrases: [淋巴腺, 淋巴节] }
trunk: { name: 躯干 }
chest: { name: 胸口, term: 胸部, phrases: [胸, 前胸, 胸前, 胸腔, 胸膛, 心口, 心前区] }
chest-wall: { name: 胸壁 }
breastbone: { name: 胸骨 }
center-of-chest: { name: 胸口正中, term: 胸骨后, phrases: ['胸{口,部}中间', 两乳之间] }
rib: { name: 肋骨, phrases: [肋部, 肋巴骨, 肋间, 两肋] }
collarbone: { name: 锁骨 }
heart: { name: 心脏 }
lung: { name: 肺, phrases: [肺部] }
breast: { name: 乳房, phrases: [乳腺, 奶子, '{左,右,双}乳'] }
nipple: { name: 乳头, phrases: [奶头, 乳晕] }
armpit: { name: 腋窝, phrases: [腋下, 胳肢窝, 咯吱窝] }
abdomen: { name: 肚子, term: 腹部, phrases: [肚, 腹, 肚皮, 肚肚, 腹腔] }
upper-abdomen: { name: 上腹部, phrases: [上腹, '肚子上{面,部}', '肚脐{,眼}{上,以上,上方,上面}'] }
epigastrium: { name: 胃部, term: 中上腹, phrases: [胃, '心窝{,子}', 心口窝, 剑突下, 胃脘] }
right-upper-abdomen: { name: 右上腹, phrases: [右上腹部, '右{,侧,边}肋{,骨}下', '肚子右上{方,角,边}'] }
left-upper-abdomen: { name: 左上腹, phrases: [左上腹部, '左{,侧,边}肋{,骨}下', '肚子左上{方,角,边}'] }
lower-abdomen: { name: 小肚子, term: 下腹部, phrases: [下腹, '小腹{,部}', '肚脐{,眼}{下,以下,下方,下面}'] }
right-lower-abdomen:
  { name: 右下腹, phrases: [右下腹部, '肚子右下{方,角,边}', '右{侧,边}{小腹,下腹,小肚子}', '{小腹,小肚子}右{侧,边}'] }
left-lower-abdomen:
  { name: 左下腹, phrases: [左下腹部, '肚子左下{方,角,边}', '左{侧,边}{小腹,下腹,小肚子}', '{小腹,小肚子}左{侧,边}'] }
suprapubic-region: { name: 小腹正中, term: 耻骨上区, phrases: ['耻骨上{,方}'] }
navel: { name: 肚脐, term: 脐, phrases: [肚脐眼, 脐部] }
abdominal-wall: { name: 腹壁 }
flank: { name: 腰两侧, term: 侧腹部, phrases: [侧腰, 腰侧, 腰眼, 肾区] }
kidney: { name: 肾脏, phrases: [肾] }
liver: { name: 肝脏, phrases: [肝, 肝区, 肝部] }
gallbladder: { name: 胆囊 }
intestine: { name: 肠道, phrases: [肠子, 大肠, 小肠, 结肠] }
esophagus: { name: 食管, phrases: [食道] }
pelvis: { name: 盆腔, phrases: [骨盆, 盆骨] }
bladder: { name: 膀胱 }
urethra: { name: 尿道, phrases: [尿道口] }
groin: { name: 大腿根, term: 腹股沟, phrases: [大腿根部] }
genitals: { name: 私处, term: 外生殖器, phrases: [生殖器, 下体, 阴部] }
perineum: { name: 会阴, phrases: [会阴部] }
penis: { name: 阴茎, phrases: ['{,小}鸡鸡', 小弟弟, 丁丁, 阴经] }
glans: { name: 龟头, phrases: [冠状沟] }
foreskin: { name: 包皮 }
testicle: { name: 睾丸, phrases: [蛋蛋, 附睾] }
scrotum: { name: 阴囊 }
prostate: { name: 前列腺, phrases: [前列线] }
vagina: { name: 阴道, phrases: [阴道口] }
vulva: { name: 外阴, phrases: [阴蒂] }
labia: { name: 阴唇, phrases: ['{大,小}阴唇'] }
uterus: { name: 子宫, phrases: [宫腔] }
cervix: { name: 宫颈, phrases: [子宫颈] }
ovary: { name: 卵巢 }
anus: { name: 肛门, phrases: [屁眼, 肛门口] }
rectum: { name: 直肠 }
buttock: { name: 屁股, term: 臀部, phrases: [屁屁] }
back: { name: 后背, term: 背部, phrases: [背, 脊背, 背上, '腰背{,部}'] }
upper-back: { name: 上背部, phrases: [上背] }
lower-back: { name: 腰, term: 腰部, phrases: [后腰, '下背{,部}', 腰杆] }
spine: { name: 脊柱, phrases: [脊椎, '脊梁{,骨}'] }
lumbar-spine: { name: 腰椎 }
thoracic-spine: { name: 胸椎 }
sacroiliac-joint: { name: 骶髂关节 }
tailbone: { name: 尾骨, phrases: ['尾椎{,骨}', 尾巴骨] }
shoulder-blade: { name: 肩胛骨, phrases: [肩胛] }
limb: { name: 四肢, phrases: [肢体, 手脚] }
arm: { name: 胳膊, term: 上肢, phrases: [手臂, 胳臂, '{左,右,双}臂'] }
shoulder: { name: 肩膀, term: 肩部, phrases: [肩, 肩关节, 肩头] }
upper-arm: { name: 上臂, phrases: [大臂] }
elbow: { name: 胳膊肘, term: 肘部, phrases: [手肘, 肘, 肘关节] }
forearm: { name: 小臂, term: 前臂 }
wrist: { name: 手腕, term: 腕部, phrases: [腕关节, 手腕子, 手脖子] }
hand: { name: 手, phrases: [手部, 手背] }
palm: { name: 手掌, phrases: [手心, 掌心] }
finger: { name: 手指, phrases: [手指头, 指头, 指尖] }
thumb: { name: 大拇指, term: 拇指, phrases: [大母指] }
index-finger: { name: 食指 }
middle-finger: { name: 中指 }
ring-finger: { name: 无名指 }
little-finger: { name: 小指, phrases: [小拇指, 小手指] }
knuckle: { name: 手指关节, term: 指关节, phrases: [指节] }
fingernail: { name: 手指甲 }
leg: { name: 腿, term: 下肢, phrases: [腿部, 脚杆] }
hip: { name: 胯部, term: 髋部, phrases: [髋, 髋关节, 胯, '胯骨{,轴}'] }
thigh: { name: 大腿 }
hamstring: { name: 大腿后侧, term: 腘绳肌, phrases: [大腿后面] }
knee: { name: 膝盖, term: 膝部, phrases: [膝, 膝关节, 波棱盖, 漆盖] }
kneecap: { name: 膝盖骨, term: 髌骨 }
back-of-knee: { name: 膝盖后面, term: 腘窝, phrases: ['膝{,盖}窝', 腿弯] }
lower-leg: { name: 小腿 }
calf: { name: 小腿肚, term: 腓肠肌, phrases: ['{,小}腿肚子', 腿肚] }
shin: { name: 小腿前侧, term: 胫前, phrases: [胫骨, 迎面骨] }
ankle: { name: 脚踝, term: 踝部, phrases: [踝, 踝关节, '脚脖{,子}', '脚腕{,子}', 脚裸] }
achilles-tendon: { name: 跟腱 }
foot: { name: 脚, term: 足部, phrases: [脚部, 脚背, 脚面, 足背, '{左,右,双}足'] }
heel: { name: 脚后跟, term: 足跟, phrases: [脚跟] }
sole: { name: 脚底, term: 足底, phrases: [脚心, '脚{,底}板', 脚掌] }
arch-of-foot: { name: 足弓, phrases: [脚弓] }
ball-of-foot: { name: 前脚掌, term: 前足 }
toe: { name: 脚趾, term: 足趾, phrases: [脚趾头, '脚指{,头}'] }
big-toe: { name: 大脚趾, term: 拇趾, phrases: ['大脚{趾,指}头', '脚{,大}拇{指,趾}'] }
toenail: { name: 脚趾甲, term: 趾甲, phrases: [脚指甲] }
joint: { name: 关节, phrases: [骨节] }
muscle: { name: 肌肉 }
bone: { name: 骨头, phrases: [骨骼] }
tendon: { name: 肌腱 }
skin: { name: 皮肤 }
hair: { name: 头发, phrases: [毛发] }
nail: { name: 指甲, phrases: [指甲盖] }
diaper-area: { name: 包尿布的地方, term: 尿布区 }
stump: { name: 残肢, phrases: [截肢残端] }
whole-body: { name: 全身, phrases: [浑身, 周身, 满身] }
hard-palate: { name: 硬腭 }
soft-palate: { name: 软腭 }
under-tongue: { name: 舌头下面, term: 舌下, phrases: [舌头底下] }
corner-of-mouth: { name: 嘴角, term: 口角 }
nasal-septum: { name: 鼻中隔 }
middle-ear: { name: 中耳 }
white-of-eye: { name: 眼白, term: 巩膜, phrases: ['白眼{球,珠,仁}'] }
pupil: { name: 瞳孔 }
above-collarbone: { name: 锁骨上方, term: 锁骨上窝 }
trapezius: { name: 斜方肌, phrases: [肩颈, '颈肩{,部}'] }
around-navel: { name: 肚脐周围, term: 脐周, phrases: [肚脐眼周围, '肚脐{附近,旁边}'] }
pubic-bone: { name: 耻骨 }
pelvic-floor: { name: 盆底, phrases: [盆底肌] }
around-anus: { name: 肛门周围, term: 肛周, phrases: ['肛门{旁边,附近,边上}'] }
sacrum: { name: 骶骨, phrases: ['{腰骶,骶尾}{,部}'] }
cervical-spine: { name: 颈椎 }
point-of-elbow: { name: 肘尖, term: 鹰嘴 }
outer-ankle: { name: 脚踝外侧, term: 外踝 }
inner-ankle: { name: 脚踝内侧, term: 内踝 }
toe-joint: { name: 脚趾关节, term: 趾关节 }
cuticle: { name: 指甲边, term: 甲周, phrases: [甲沟] }
vein: { name: 静脉 }
