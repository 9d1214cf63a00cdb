const TABLE = `
  αalpha βbeta γgamma δdelta ϵepsilon εvarepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa λlambda μmu
  νnu ξxi πpi ρrho σsigma τtau υupsilon ϕphi φvarphi χchi ψpsi ωomega
  ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega
  ∑sum ∏prod ∐coprod ∫int ∬iint ∭iiint ∮oint ∯oiint ∰oiiint ⋃bigcup ⋂bigcap ⋁bigvee ⋀bigwedge
  ×times ÷div ±pm ∓mp ⋅cdot ∙cdot ·cdot ∘circ ⊕oplus ⊗otimes ∪cup ∩cap ∧wedge ∨vee ¬neg
  ≤leq ≥geq ≠neq ≈approx ≡equiv ∼sim ≅cong ∝propto ≪ll ≫gg ⊥perp ∥parallel
  ∈in ∉notin ⊂subset ⊃supset ⊆subseteq ⊇supseteq ∅emptyset ∀forall ∃exists
  →rightarrow ←leftarrow ↔leftrightarrow ⇒Rightarrow ⇐Leftarrow ⇔Leftrightarrow ↦mapsto
  ∞infty ∂partial ∇nabla ℏhbar …ldots ⋯cdots ⋮vdots ⋱ddots
  ⟨langle ⟩rangle ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil ‖Vert \\backslash`;

/** Symbols with TeX's commands for them. Any other symbol stays the Unicode that it is. */
export const TEX_SYMBOLS = new Map(
  TABLE.trim()
    .split(/\s+/)
    .map((entry) => [entry.charAt(0), `\\${entry.slice(1)}`]),
);
