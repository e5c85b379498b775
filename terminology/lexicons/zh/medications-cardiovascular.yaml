# Simplified Chinese wordings for concepts/medications-cardiovascular.yaml. A hint only suggests its concept.
ace-inhibitor: { name: 普利类降压药, term: 血管紧张素转换酶抑制剂, phrases: [普利类, ACEI] }
anticoagulant: { name: 抗凝药, phrases: ['抗凝{剂,药物}'] }
antihypertensive: { name: 降压药, phrases: ['{,高,降}血压{,的}药', 降压片] }
antiplatelet: { name: 抗血小板药 }
arb: { name: 沙坦类降压药, term: 血管紧张素受体拮抗剂, phrases: [沙坦类] }
beta-blocker: { name: β受体阻滞剂, phrases: [洛尔类] }
calcium-channel-blocker: { name: 地平类降压药, term: 钙通道阻滞剂, phrases: [钙拮抗剂, 地平类] }
cardiac-medication: { name: 心脏病药, phrases: ['心脏{,的}药'] }
diuretic: { name: 利尿药, phrases: ['利尿{剂,片}'] }
lipid-lowering-medication: { name: 降脂药, phrases: ['降{血脂,胆固醇}{,的}药'] }
statin: { name: 他汀类药, phrases: ['他汀{,类}'] }
thiazide: { name: 噻嗪类利尿药 }
alirocumab: { name: 阿利西尤单抗, phrases: [波立达] }
amiloride: { name: 阿米洛利 }
amiodarone: { name: 胺碘酮, phrases: [可达龙] }
amlodipine: { name: 氨氯地平, phrases: [络活喜, 安氯地平, 苯磺酸氨氯地平] }
apixaban: { name: 阿哌沙班, phrases: [艾乐妥] }
atenolol: { name: 阿替洛尔, phrases: [氨酰心安] }
atorvastatin: { name: 阿托伐他汀, phrases: [立普妥, 阿托伐他汀钙] }
bempedoic-acid: { name: 贝派地酸 }
benazepril: { name: 贝那普利, phrases: [洛汀新] }
bendroflumethiazide: { name: 苄氟噻嗪 }
bisoprolol: { name: 比索洛尔, phrases: [康忻] }
bumetanide: { name: 布美他尼 }
candesartan: { name: 坎地沙坦, phrases: [必洛斯] }
captopril: { name: 卡托普利, phrases: [开博通] }
carvedilol: { name: 卡维地洛 }
chlorthalidone: { name: 氯噻酮 }
cholestyramine: { name: 考来烯胺, phrases: [消胆胺] }
cilostazol: { name: 西洛他唑, phrases: [培达] }
clonidine: { name: 可乐定 }
clopidogrel: { name: 氯吡格雷, phrases: [波立维, 泰嘉] }
colesevelam: { name: 考来维仑 }
dabigatran: { name: 达比加群, phrases: [泰毕全] }
dalteparin: { name: 达肝素, phrases: [法安明] }
digoxin: { name: 地高辛 }
diltiazem: { name: 地尔硫卓, phrases: [合心爽, 合贝爽] }
dipyridamole: { name: 双嘧达莫, phrases: [潘生丁] }
dofetilide: { name: 多非利特 }
doxazosin: { name: 多沙唑嗪, phrases: [可多华] }
dronedarone: { name: 决奈达隆, phrases: [迈达龙] }
edoxaban: { name: 艾多沙班, phrases: [依度沙班, 里先安] }
enalapril: { name: 依那普利, phrases: [悦宁定] }
enoxaparin: { name: 依诺肝素, phrases: [克赛] }
eplerenone: { name: 依普利酮 }
evolocumab: { name: 依洛尤单抗, phrases: [瑞百安] }
ezetimibe: { name: 依折麦布, phrases: [益适纯] }
felodipine: { name: 非洛地平, phrases: [波依定] }
fenofibrate: { name: 非诺贝特, phrases: [力平之] }
finerenone: { name: 非奈利酮, phrases: [可申达] }
flecainide: { name: 氟卡尼 }
fluvastatin: { name: 氟伐他汀, phrases: [来适可] }
fondaparinux: { name: 磺达肝癸钠 }
fosinopril: { name: 福辛普利, phrases: [蒙诺] }
furosemide: { name: 呋塞米, phrases: [速尿] }
gemfibrozil: { name: 吉非罗齐 }
heparin: { name: 肝素 }
hydralazine: { name: 肼屈嗪 }
hydrochlorothiazide: { name: 氢氯噻嗪, phrases: [双氢克尿噻] }
icosapent-ethyl: { name: 二十碳五烯酸乙酯 }
inclisiran: { name: 英克司兰, phrases: [乐可为] }
indapamide: { name: 吲达帕胺, phrases: [寿比山, 纳催离] }
irbesartan: { name: 厄贝沙坦, phrases: [安博维] }
isosorbide: { name: 异山梨醇 }
isosorbide-dinitrate: { name: 硝酸异山梨酯, phrases: [消心痛] }
isosorbide-mononitrate: { name: 单硝酸异山梨酯, phrases: [欣康, 依姆多] }
ivabradine: { name: 伊伐布雷定, phrases: [可兰特] }
labetalol: { name: 拉贝洛尔 }
lercanidipine: { name: 乐卡地平, phrases: [再宁平] }
lisinopril: { name: 赖诺普利 }
losartan: { name: 氯沙坦, phrases: [科素亚] }
lovastatin: { name: 洛伐他汀 }
methyldopa: { name: 甲基多巴 }
metolazone: { name: 美托拉宗 }
metoprolol: { name: 美托洛尔, phrases: [倍他乐克] }
midodrine: { name: 米多君 }
moxonidine: { name: 莫索尼定 }
nadolol: { name: 纳多洛尔 }
nebivolol: { name: 奈必洛尔 }
nicardipine: { name: 尼卡地平 }
nicorandil: { name: 尼可地尔, phrases: [喜格迈] }
nifedipine: { name: 硝苯地平, phrases: [拜新同, 心痛定] }
nimodipine: { name: 尼莫地平, phrases: [尼膜同] }
nitroglycerin: { name: 硝酸甘油 }
olmesartan: { name: 奥美沙坦, phrases: [傲坦] }
perindopril: { name: 培哚普利, phrases: [雅施达] }
pitavastatin: { name: 匹伐他汀, phrases: [力清之] }
prasugrel: { name: 普拉格雷 }
pravastatin: { name: 普伐他汀, phrases: [普拉固] }
prazosin: { name: 哌唑嗪 }
propafenone: { name: 普罗帕酮, phrases: [心律平] }
propranolol: { name: 普萘洛尔, phrases: [心得安] }
quinapril: { name: 喹那普利 }
quinidine: { name: 奎尼丁 }
ramipril: { name: 雷米普利, phrases: [瑞泰] }
ranolazine: { name: 雷诺嗪 }
rivaroxaban: { name: 利伐沙班, phrases: [拜瑞妥] }
rosuvastatin: { name: 瑞舒伐他汀, phrases: [瑞舒伐他汀钙] }
sacubitril: { name: 沙库巴曲 }
simvastatin: { name: 辛伐他汀, phrases: [舒降之] }
sotalol: { name: 索他洛尔 }
spironolactone: { name: 螺内酯, phrases: [安体舒通] }
telmisartan: { name: 替米沙坦, phrases: [美卡素] }
terazosin: { name: 特拉唑嗪, phrases: [高特灵] }
ticagrelor: { name: 替格瑞洛, phrases: [倍林达] }
tinzaparin: { name: 亭扎肝素 }
torsemide: { name: 托拉塞米 }
trandolapril: { name: 群多普利 }
tranexamic-acid: { name: 氨甲环酸, phrases: [妥塞敏] }
triamterene: { name: 氨苯蝶啶 }
valsartan: { name: 缬沙坦, phrases: [代文] }
verapamil: { name: 维拉帕米, phrases: [异搏定] }
warfarin: { name: 华法林, phrases: [华法令] }
