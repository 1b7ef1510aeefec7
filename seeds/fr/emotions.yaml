language: fr
description: French seed words for Plutchik's eight basic emotions, guilt and shame.
provenance: The words are model-labelled.
categories:
  anger:
    label: Colère
    words: [colère, fâché, furieux, rage, fureur, énervé, irrité, courroux, indignation, exaspérer, agacement,
      enrager, furibond, rancœur, hurler, fulminer, insulte, engueuler, provocation, hostile]
  anticipation:
    label: Anticipation
    words: [anticipation, impatient, attente, attendre, espérer, espoir, hâte, impatience, expectative,
      suspense, escompter, pressentir, curiosité, anticiper, prévoir, imminent, préparatif, bientôt, guetter,
      prochainement]
  disgust:
    label: Dégoût
    words: [dégoût, dégoûté, répugnance, répulsion, écœurant, répugnant, révulser, aversion, nausée, immonde,
      dégueulasse, infect, abject, repoussant, vomir, puanteur, pourriture, crasse, excrément, fétide]
  fear:
    label: Peur
    words: [peur, effrayé, terreur, terrifié, panique, crainte, angoisse, frayeur, épouvante, effroi, apeuré,
      redouter, anxieux, phobie, danger, trembler, menace, cauchemar, fuir, péril]
  guilt:
    label: Culpabilité
    words: [culpabilité, coupable, remords, culpabiliser, regret, repentir, contrit, contrition, fautif,
      pénitence, repentant, scrupule, regretter, désolé, avouer, expier, faute, péché, excuse, confesser]
  joy:
    label: Joie
    words: [joie, heureux, joyeux, bonheur, content, ravi, allégresse, gaieté, euphorie, jubiler, réjouir,
      extase, enchanté, exulter, rire, sourire, fête, célébrer, amusement, liesse]
  sadness:
    label: Tristesse
    words: [tristesse, triste, chagrin, malheureux, désespoir, mélancolie, déprimé, affliction, désolation,
      morose, abattement, peiné, détresse, attrister, pleurer, deuil, larme, sanglot, solitude, funérailles]
  shame:
    label: Honte
    words: [honte, honteux, humiliation, humilié, gêné, embarras, déshonneur, mortifié, penaud, opprobre,
      ignominie, infamie, gêne, indignité, rougir, ridicule, moquerie, rabaisser, dégradant, disgrâce]
  surprise:
    label: Surprise
    words: [surprise, surpris, étonnement, étonné, stupéfaction, stupéfait, ébahi, sidéré, abasourdi, stupeur,
      éberlué, médusé, ahuri, interloqué, inattendu, soudain, sursauter, imprévu, incroyable, inopiné]
  trust:
    label: Confiance
    words: [confiance, confiant, fiable, confidence, croire, foi, confier, rassuré, crédible, fiabilité,
      assurance, crédibilité, sûreté, loyauté, fidèle, honnête, sincère, intégrité, ami, loyal]
