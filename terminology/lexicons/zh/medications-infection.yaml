# Simplified Chinese wordings for concepts/medications-infection.yaml. A hint only suggests its concept.
aminoglycoside: { name: 氨基糖苷类抗生素, phrases: [氨基糖苷类, 链霉素] }
antibiotic: { name: 抗生素, phrases: ['抗菌{药,素}'], hints: [消炎药] }
antifungal: { name: 抗真菌药 }
antimalarial: { name: 抗疟药 }
antiretroviral: { name: 抗艾滋病药, term: 抗逆转录病毒药 }
antiviral: { name: 抗病毒药 }
cephalosporin: { name: 头孢, term: 头孢菌素, phrases: [头孢类, '头{胞,苞}'] }
covid-19-vaccine: { name: 新冠疫苗 }
hepatitis-b-vaccine: { name: 乙肝疫苗 }
hpv-vaccine: { name: HPV疫苗, phrases: [宫颈癌疫苗, '{九,四,二}价疫苗'] }
influenza-vaccine: { name: 流感疫苗 }
macrolide: { name: 大环内酯类抗生素, phrases: [大环内酯类] }
mmr-vaccine: { name: 麻腮风疫苗 }
penicillin: { name: 青霉素, phrases: [青霉素类, 盘尼西林, 青梅素] }
pneumococcal-vaccine: { name: 肺炎球菌疫苗, phrases: [肺炎疫苗] }
quinolone: { name: 喹诺酮类抗生素, phrases: ['{喹诺酮,沙星}类'] }
shingles-vaccine: { name: 带状疱疹疫苗 }
sulfonamide: { name: 磺胺类药, phrases: ['磺胺{,类,药}'] }
tetanus-vaccine: { name: 破伤风疫苗, hints: [破伤风针] }
tetracycline-antibiotic: { name: 四环素类抗生素, phrases: [四环素类] }
vaccine: { name: 疫苗, phrases: [预防针] }
abacavir: { name: 阿巴卡韦 }
acyclovir: { name: 阿昔洛韦, phrases: [无环鸟苷] }
amoxicillin: { name: 阿莫西林, phrases: [阿莫仙, 阿莫西宁] }
ampicillin: { name: 氨苄西林, phrases: [氨苄青霉素] }
atovaquone: { name: 阿托伐醌 }
azithromycin: { name: 阿奇霉素, phrases: [希舒美, 阿齐霉素] }
bacitracin: { name: 杆菌肽 }
bictegravir: { name: 比克替拉韦 }
cefaclor: { name: 头孢克洛, phrases: [希刻劳] }
cefadroxil: { name: 头孢羟氨苄 }
cefazolin: { name: 头孢唑林 }
cefdinir: { name: 头孢地尼, phrases: [全泽复] }
cefixime: { name: 头孢克肟, phrases: [世福素] }
cefpodoxime: { name: 头孢泊肟 }
cefprozil: { name: 头孢丙烯, phrases: [施复捷] }
ceftriaxone: { name: 头孢曲松, phrases: [罗氏芬] }
cefuroxime: { name: 头孢呋辛, phrases: [西力欣] }
cephalexin: { name: 头孢氨苄 }
chloramphenicol: { name: 氯霉素 }
chloroquine: { name: 氯喹 }
ciprofloxacin: { name: 环丙沙星 }
clarithromycin: { name: 克拉霉素, phrases: [克拉仙] }
clavulanate: { name: 克拉维酸 }
clindamycin: { name: 克林霉素 }
clotrimazole: { name: 克霉唑, phrases: [凯妮汀] }
dapsone: { name: 氨苯砜 }
dicloxacillin: { name: 双氯西林 }
dolutegravir: { name: 多替拉韦, phrases: [特威凯] }
doxycycline: { name: 多西环素, phrases: [强力霉素] }
emtricitabine: { name: 恩曲他滨 }
entecavir: { name: 恩替卡韦, phrases: [博路定, 润众] }
erythromycin: { name: 红霉素 }
ethambutol: { name: 乙胺丁醇 }
famciclovir: { name: 泛昔洛韦 }
flucloxacillin: { name: 氟氯西林 }
fluconazole: { name: 氟康唑, phrases: [大扶康] }
fosfomycin: { name: 磷霉素 }
fusidic-acid: { name: 夫西地酸, phrases: [立思丁] }
gentamicin: { name: 庆大霉素 }
isoniazid: { name: 异烟肼, phrases: [雷米封] }
itraconazole: { name: 伊曲康唑, phrases: [斯皮仁诺] }
ivermectin: { name: 伊维菌素 }
ketoconazole: { name: 酮康唑 }
lamivudine: { name: 拉米夫定, phrases: [贺普丁] }
levofloxacin: { name: 左氧氟沙星, phrases: [左氧, 可乐必妥] }
linezolid: { name: 利奈唑胺, phrases: [斯沃] }
lymecycline: { name: 赖甲环素 }
mebendazole: { name: 甲苯咪唑, phrases: [甲苯达唑] }
mefloquine: { name: 甲氟喹 }
meropenem: { name: 美罗培南, phrases: [美平] }
methenamine: { name: 乌洛托品 }
metronidazole: { name: 甲硝唑, phrases: [灭滴灵] }
miconazole: { name: 咪康唑, phrases: [达克宁] }
minocycline: { name: 米诺环素, phrases: [美满霉素] }
molnupiravir: { name: 莫诺拉韦 }
moxifloxacin: { name: 莫西沙星, phrases: [拜复乐] }
mupirocin: { name: 莫匹罗星, phrases: [百多邦] }
neomycin: { name: 新霉素 }
nirmatrelvir: { name: 奈玛特韦 }
nitrofurantoin: { name: 呋喃妥因, phrases: [呋喃坦啶] }
norfloxacin: { name: 诺氟沙星, phrases: [氟哌酸] }
nystatin: { name: 制霉菌素, phrases: [制霉素] }
ofloxacin: { name: 氧氟沙星, phrases: [泰利必妥] }
oseltamivir: { name: 奥司他韦, phrases: [达菲, 可威] }
oxytetracycline: { name: 土霉素 }
penicillin-g: { name: 青霉素G, phrases: [苄星青霉素, 青霉素钠] }
penicillin-v: { name: 青霉素V, phrases: [青霉素V钾] }
permethrin: { name: 氯菊酯, phrases: [扑灭司林] }
piperacillin: { name: 哌拉西林 }
pivmecillinam: { name: 匹美西林 }
polymyxin-b: { name: 多粘菌素B, phrases: [多黏菌素B] }
proguanil: { name: 氯胍 }
rifampin: { name: 利福平 }
rifaximin: { name: 利福昔明 }
ritonavir: { name: 利托那韦 }
roxithromycin: { name: 罗红霉素 }
sulfadiazine: { name: 磺胺嘧啶 }
sulfamethoxazole: { name: 磺胺甲噁唑, phrases: [磺胺甲恶唑] }
tazobactam: { name: 他唑巴坦 }
tenofovir: { name: 替诺福韦, phrases: [韦瑞德, 韦立得] }
terbinafine: { name: 特比萘芬, phrases: [兰美抒] }
tetracycline: { name: 四环素 }
tinidazole: { name: 替硝唑 }
tobramycin: { name: 妥布霉素, phrases: [托百士] }
trimethoprim: { name: 甲氧苄啶 }
valacyclovir: { name: 伐昔洛韦 }
vancomycin: { name: 万古霉素, phrases: [稳可信] }
