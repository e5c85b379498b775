# English wordings for concepts/conditions-cancer.yaml. A hint only suggests its concept.
breast-cancer: { name: breast cancer, phrases: ['{cancer,carcinoma} {of,in} {,left,right} breast', breast carcinoma] }
cancer: { name: cancer, phrases: [malignancy, 'malignant {tumor,tumour}', carcinoma] }
colon-cancer: { name: colon cancer, phrases: ['{cancer,carcinoma} {of,in} colon'] }
colorectal-cancer: { name: bowel cancer, term: colorectal cancer, phrases: ['cancer {of,in} bowel'] }
lung-cancer: { name: lung cancer, phrases: ['{cancer,carcinoma} {of,in} lung'] }
prostate-cancer: { name: prostate cancer, phrases: ['{cancer,carcinoma} {of,in} prostate'] }
skin-cancer: { name: skin cancer, phrases: [cancer of skin] }
