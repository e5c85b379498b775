# Simplified Chinese wordings for concepts/conditions-urology.yaml. A hint only suggests its concept.
acute-kidney-injury: { name: 急性肾损伤, phrases: ['急性肾{,功能}衰{,竭}'] }
balanitis: { name: 龟头炎, phrases: [包皮龟头炎] }
benign-prostatic-hyperplasia: { name: 前列腺增生, term: 良性前列腺增生 }
bladder-stone: { name: 膀胱结石 }
chronic-kidney-disease: { name: 慢性肾病, term: 慢性肾脏病, phrases: ['慢性肾{功能不全,衰,衰竭}'] }
cystitis: { name: 膀胱炎 }
diabetic-kidney-disease: { name: 糖尿病肾病 }
end-stage-kidney-disease: { name: 尿毒症, term: 终末期肾病 }
enlarged-prostate: { name: 前列腺肥大, phrases: [前列腺增大] }
epididymitis: { name: 附睾炎 }
erectile-dysfunction: { name: 阳痿, term: 勃起功能障碍, phrases: [阳萎] }
glomerulonephritis: { name: 肾小球肾炎, phrases: [慢性肾炎, IgA肾病], hints: [肾炎] }
hydrocele: { name: 鞘膜积液 }
hydronephrosis: { name: 肾积水 }
interstitial-cystitis: { name: 间质性膀胱炎 }
kidney-cyst: { name: 肾囊肿 }
kidney-disease: { name: 肾病, phrases: ['肾脏{病,疾病}'] }
kidney-stone: { name: 肾结石 }
nephrotic-syndrome: { name: 肾病综合征, phrases: [肾病综合症, 肾综] }
neurogenic-bladder: { name: 神经源性膀胱 }
overactive-bladder: { name: 膀胱过度活动症 }
phimosis: { name: 包茎 }
polycystic-kidney-disease: { name: 多囊肾 }
prostate-disorder: { name: 前列腺疾病, phrases: ['前列腺{有问题,不好}'] }
prostatitis: { name: 前列腺炎 }
pyelonephritis: { name: 肾盂肾炎 }
recurrent-urinary-tract-infection: { name: 反复尿路感染, phrases: [复发性尿路感染] }
renal-failure: { name: 肾衰竭, phrases: [肾衰, '肾功能{衰竭,不全}'] }
testicular-torsion: { name: 睾丸扭转 }
undescended-testicle: { name: 隐睾, phrases: [睾丸未降] }
urethral-stricture: { name: 尿道狭窄 }
urethritis: { name: 尿道炎 }
urinary-tract-infection: { name: 尿路感染, phrases: ['{泌尿系,泌尿道,泌尿系统,尿道}感染'] }
varicocele: { name: 精索静脉曲张 }
