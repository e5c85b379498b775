# Simplified Chinese wordings for concepts/conditions-musculoskeletal.yaml. A hint only suggests its concept.
achilles-tendinitis: { name: 跟腱炎 }
ankle-fracture: { name: 脚踝骨折, term: 踝关节骨折 }
ankylosing-spondylitis: { name: 强直性脊柱炎, phrases: [强直性脊椎炎] }
anterior-cruciate-ligament-tear: { name: 前交叉韧带撕裂, phrases: ['前{交叉,叉}韧带{断裂,损伤}'] }
arm-fracture: { name: 胳膊骨折, term: 上肢骨折, phrases: ['{手臂,肱骨,尺骨}骨折'] }
arthritis: { name: 关节炎 }
bakers-cyst: { name: 腘窝囊肿 }
bunion: { name: 拇外翻, phrases: [大脚骨, 拇囊炎] }
bursitis: { name: 滑囊炎 }
cervical-spondylosis: { name: 颈椎病 }
clavicle-fracture: { name: 锁骨骨折 }
costochondritis: { name: 肋软骨炎 }
degenerative-disc-disease: { name: 椎间盘退变, phrases: ['椎间盘{退行性变,变性}'] }
dermatomyositis: { name: 皮肌炎 }
dupuytrens-contracture: { name: 掌腱膜挛缩 }
ehlers-danlos-syndrome: { name: 埃勒斯当洛综合征 }
fibromyalgia: { name: 纤维肌痛, phrases: ['纤维肌痛{症,综合征}'] }
fracture: { name: 骨折, phrases: [骨裂, 骨头断了] }
frozen-shoulder: { name: 肩周炎, phrases: ['{冻结,五十}肩'] }
ganglion-cyst: { name: 腱鞘囊肿 }
giant-cell-arteritis: { name: 巨细胞动脉炎, phrases: [颞动脉炎] }
gout: { name: 痛风, phrases: [痛风性关节炎] }
herniated-disc: { name: 椎间盘突出, phrases: ['{腰椎,颈椎,腰}间盘{突出,突出症,脱出}', '腰{突,椎突出}'] }
hip-dysplasia: { name: 髋关节发育不良 }
hip-fracture: { name: 髋部骨折, phrases: ['股骨{颈,粗隆间}骨折'] }
hip-osteoarthritis: { name: 髋骨关节炎, phrases: ['髋关节骨{,性}关节炎'] }
hypermobility: { name: 关节过度活动, phrases: [关节松弛] }
juvenile-arthritis: { name: 幼年特发性关节炎, phrases: ['幼年{,型}类风湿{,关节炎}'] }
knee-osteoarthritis: { name: 膝骨关节炎, phrases: ['膝关节{骨关节炎,骨性关节炎,退行性变}', 老寒腿] }
lateral-epicondylitis: { name: 网球肘, term: 肱骨外上髁炎 }
leg-fracture: { name: 腿骨折, term: 下肢骨折, phrases: ['{胫骨,腓骨,胫腓骨,股骨}骨折'] }
lupus: { name: 红斑狼疮, phrases: [狼疮] }
marfan-syndrome: { name: 马方综合征, phrases: ['马凡{,氏}综合{征,症}'] }
medial-epicondylitis: { name: 高尔夫球肘, term: 肱骨内上髁炎 }
meniscal-tear: { name: 半月板撕裂, phrases: ['半月板{损伤,破裂}'] }
osteoarthritis: { name: 骨关节炎, phrases: ['{骨性,退行性}关节炎'] }
osteomyelitis: { name: 骨髓炎 }
osteopenia: { name: 骨量减少 }
osteoporosis: { name: 骨质疏松, phrases: [骨质疏松症] }
pagets-disease-of-bone: { name: 畸形性骨炎, phrases: [骨佩吉特病] }
pes-planus: { name: 扁平足, phrases: [平足] }
plantar-fasciitis: { name: 足底筋膜炎, phrases: [跖筋膜炎] }
polymyalgia-rheumatica: { name: 风湿性多肌痛 }
pseudogout: { name: 假性痛风 }
psoriatic-arthritis: { name: 银屑病关节炎 }
rheumatoid-arthritis: { name: 类风湿关节炎, phrases: ['类风湿{,性关节炎}'] }
rib-fracture: { name: 肋骨骨折, phrases: [肋骨断了] }
rotator-cuff-tear: { name: 肩袖撕裂, phrases: [肩袖损伤] }
sciatica: { name: 坐骨神经痛, phrases: [坐骨神经疼] }
scleroderma: { name: 硬皮病, phrases: ['系统性硬化{,症}'] }
scoliosis: { name: 脊柱侧弯, phrases: [脊柱侧凸] }
septic-arthritis: { name: 化脓性关节炎 }
shoulder-dislocation: { name: 肩膀脱臼, term: 肩关节脱位 }
sjogrens-syndrome: { name: 干燥综合征, phrases: ['干燥{综合症,症}'] }
spinal-fracture: { name: 脊柱骨折, phrases: ['{腰椎,胸椎,颈椎,椎体}{,压缩性}骨折'] }
spinal-stenosis: { name: 椎管狭窄, phrases: ['{腰,颈}椎管狭窄'] }
spondylolisthesis: { name: 脊椎滑脱, phrases: ['{腰椎,椎体}滑脱'] }
spondylosis: { name: 脊柱退行性变, phrases: ['腰椎{退行性变,骨质增生}'] }
systemic-lupus-erythematosus: { name: 系统性红斑狼疮 }
temporomandibular-joint-disorder: { name: 颞下颌关节紊乱, phrases: ['{下颌,颞颌}关节{紊乱,炎}'] }
tendinitis: { name: 肌腱炎, hints: [腱鞘炎] }
trigger-finger: { name: 扳机指, phrases: [弹响指] }
vasculitis: { name: 血管炎 }
wrist-fracture: { name: 手腕骨折, term: 腕部骨折, phrases: [桡骨远端骨折] }
