language: es
description: Spanish seed words for Plutchik's eight basic emotions, guilt and shame.
provenance: The words are model-labelled.
categories:
  anger:
    label: Ira
    words: [ira, enfadado, enojado, furioso, rabia, furia, enojo, indignación, irritado, enfurecer, iracundo,
      cabreado, rencor, exasperar, gritar, insulto, rabieta, provocación, hostil, ofensa]
  anticipation:
    label: Anticipación
    words: [anticipación, expectante, expectativa, esperar, impaciente, esperanza, anhelar, expectación,
      ilusionado, ansiar, suspense, curiosidad, presentir, anticipar, aguardar, inminente, prever,
      preparativo, próximamente, víspera]
  disgust:
    label: Asco
    words: [asco, asqueado, asqueroso, repugnancia, repulsión, repugnante, aversión, náusea, repulsivo,
      aborrecer, nauseabundo, inmundo, repelente, grima, vomitar, hedor, podrido, mugre, excremento, fétido]
  fear:
    label: Miedo
    words: [miedo, asustado, temor, terror, pánico, aterrorizado, pavor, temer, espanto, horror, susto,
      atemorizado, angustia, fobia, peligro, temblar, amenaza, pesadilla, huir, escalofrío]
  guilt:
    label: Culpa
    words: [culpa, culpable, culpabilidad, remordimiento, arrepentimiento, arrepentido, contrito, contrición,
      compungido, lamentar, penitencia, remorder, escrúpulo, culpar, confesar, expiar, pecado, disculpa,
      perdón, reproche]
  joy:
    label: Alegría
    words: [alegría, feliz, alegre, felicidad, contento, gozo, júbilo, euforia, dichoso, regocijo, encantado,
      éxtasis, entusiasmo, disfrutar, reír, sonrisa, celebrar, fiesta, diversión, festejar]
  sadness:
    label: Tristeza
    words: [tristeza, triste, pena, infeliz, desesperanza, melancolía, deprimido, aflicción, desconsuelo,
      abatido, desolado, pesadumbre, apenado, congoja, llorar, luto, lágrima, sollozo, soledad, funeral]
  shame:
    label: Vergüenza
    words: [vergüenza, avergonzado, humillación, humillado, bochorno, vergonzoso, deshonra, abochornado,
      pudor, oprobio, ignominia, embarazoso, deshonor, indignidad, sonrojar, rubor, ridículo, burla,
      degradante, estigma]
  surprise:
    label: Sorpresa
    words: [sorpresa, sorprendido, asombro, asombrado, atónito, estupefacto, pasmado, sorprender, estupor,
      perplejo, boquiabierto, sobresalto, anonadado, desconcertado, inesperado, repentino, imprevisto,
      increíble, súbito, insólito]
  trust:
    label: Confianza
    words: [confianza, confiado, confiar, fiable, fe, creer, fiar, confiable, credibilidad, seguridad,
      fidedigno, certeza, encomendar, fiabilidad, leal, honesto, sincero, integridad, amigo, fiel]
