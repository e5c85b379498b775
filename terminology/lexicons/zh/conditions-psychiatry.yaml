# Simplified Chinese wordings for concepts/conditions-psychiatry.yaml. A hint only suggests its concept.
adhd: { name: 多动症, term: 注意缺陷多动障碍, phrases: [ADHD] }
adjustment-disorder: { name: 适应障碍 }
agoraphobia: { name: 广场恐惧症, phrases: [场所恐惧症] }
alcohol-dependence: { name: 酒精依赖, phrases: [酒瘾, 酒精成瘾] }
alcohol-misuse: { name: 酗酒, term: 酒精滥用 }
anorexia-nervosa: { name: 神经性厌食症, phrases: [神经性厌食] }
anxiety-disorder: { name: 焦虑症, term: 焦虑障碍 }
autism: { name: 自闭症, term: 孤独症 }
binge-eating-disorder: { name: 暴食症, term: 暴食障碍 }
bipolar-disorder: { name: 双相情感障碍, phrases: [躁郁症, '双{相,向}{障碍,情感障碍}'] }
borderline-personality-disorder: { name: 边缘型人格障碍 }
bulimia: { name: 贪食症, term: 神经性贪食 }
claustrophobia: { name: 幽闭恐惧症 }
depression: { name: 抑郁症, term: 抑郁障碍, phrases: [忧郁症] }
drug-dependence: { name: 药物依赖, phrases: [毒瘾, 药物成瘾] }
dyslexia: { name: 阅读障碍 }
eating-disorder: { name: 进食障碍 }
gambling-disorder: { name: 赌瘾, term: 赌博障碍, phrases: [赌博成瘾] }
gender-dysphoria: { name: 性别焦虑, term: 性别烦躁 }
generalized-anxiety-disorder: { name: 广泛性焦虑障碍, phrases: ['广泛性焦虑{,症}'] }
intellectual-disability: { name: 智力障碍, phrases: ['智力{低下,残疾}', 精神发育迟滞] }
major-depression: { name: 重性抑郁障碍, phrases: ['重度抑郁{,症}'] }
mental-disorder: { name: 精神障碍, phrases: ['{精神,心理}疾病'] }
ocd: { name: 强迫症 }
opioid-dependence: { name: 阿片类药物依赖, phrases: ['海洛因{成瘾,依赖}'] }
panic-disorder: { name: 惊恐障碍, phrases: [惊恐症] }
personality-disorder: { name: 人格障碍 }
postpartum-depression: { name: 产后抑郁, phrases: [产后抑郁症] }
psychosis: { name: 精神病性障碍, hints: [精神病, 精神失常] }
ptsd: { name: 创伤后应激障碍, phrases: [PTSD] }
schizoaffective-disorder: { name: 分裂情感性障碍 }
schizophrenia: { name: 精神分裂症, phrases: [精神分裂] }
seasonal-affective-disorder: { name: 季节性情感障碍 }
social-anxiety-disorder: { name: 社交恐惧症, term: 社交焦虑障碍, phrases: [社交恐惧] }
substance-misuse: { name: 物质滥用, phrases: [吸毒, 药物滥用] }
