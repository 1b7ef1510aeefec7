language: fr
description: French seed words for the poles of valence, arousal and dominance.
provenance: The words are model-labelled.
axes:
  - [positive, negative]
  - [excited, calm]
  - [dominant, submissive]
categories:
  positive:
    label: Positif
    words: [bonheur, amour, joie, merveilleux, agréable, gentillesse, généreux, honnête, réussite, fête,
      santé, soleil, paradis, beauté, délicieux, cadeau, vacances, câlin, rire, amitié]
  negative:
    label: Négatif
    words: [malheur, haine, chagrin, horrible, dégoûtant, cruauté, égoïste, malhonnête, échec, catastrophe,
      maladie, pollution, enfer, laid, pourri, ordure, deuil, torture, meurtre, trahison]
  excited:
    label: Excité
    words: [excitation, palpitant, extase, passion, exaltant, euphorie, aventure, érotique, panique, rage,
      terreur, furieux, hurler, attaque, explosion, urgence, adrénaline, frénésie, intense, vitesse]
  calm:
    label: Calme
    words: [calme, serein, détendu, paisible, tranquille, doux, apaisant, silence, sommeil, lent, sieste,
      immobile, fade, monotone, terne, ennuyeux, lassitude, léthargique, apathique, morne]
  dominant:
    label: Dominant
    words: [puissant, dominant, fort, confiant, contrôler, commander, autorité, pouvoir, conquérir, diriger,
      victoire, maîtrise, assurance, audacieux, influent, déterminé, invincible, triomphe, gouverner,
      compétent]
  submissive:
    label: Soumis
    words: [impuissant, soumis, faible, démuni, timide, obéir, vulnérable, fragile, capituler, vaincu,
      résigné, dépendant, inférieur, craintif, chétif, servile, docile, opprimé, subir, incapable]
