# Names that gold sets and lexicons give to the same dimension. `a/b` is an axis: one pole minus the other.
valence: [valence, positive/negative, V.Mean.Sum, polarity, sentiment, ValenceMean, Valence_Mean, VAL_Mean, EMO_MEAN, Havg]
arousal: [arousal, excited/calm, A.Mean.Sum, ArousalMean, Arousal_Mean]
dominance: [dominance, dominant/submissive, D.Mean.Sum, DOM_Mean]
joy: [joy, happiness, happy]
anger: [anger, angry]
fear: [fear, afraid]
sadness: [sadness, sad]
