# English wordings for concepts/conditions-infections.yaml. A hint only suggests its concept.
covid-19: { name: COVID-19, phrases: [covid, covid19, coronavirus, sars-cov-2], hints: [corona] }
hiv: { name: HIV, term: HIV infection, phrases: [hiv positive, human immunodeficiency virus] }
influenza: { name: flu, term: influenza }
