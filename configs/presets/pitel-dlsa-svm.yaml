description: dLSA+SVM as in Pitel and Grefenstette (2008), trained on the seeds alone.
method: dlsa-svm
settings:
  cost: 1
  background: 0
  raw: true
  reduce: false
