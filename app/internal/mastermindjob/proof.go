package mastermindjob

import (
	"bytes"
	"context"
	"errors"

	"github.com/tilemind/tilemind/solver/mastermind"
)

// MaxProofSecrets is the largest position whose proof the page offers to check: that of 4×6.
const MaxProofSecrets = 1296

// ProofRequest asks whether an answer's tree is optimal, or its cap impossible.
type ProofRequest struct {
	Problem mastermind.Problem
	Answer  Answer
}

// CheckedProof is a certificate that the checker has accepted, and that bears the answer out.
type CheckedProof struct{ Bytes int }

func checkProof(r ProofRequest, _ func(None)) (CheckedProof, error) {
	var proof bytes.Buffer
	_, err := mastermind.Solve(context.Background(), r.Problem, mastermind.Options{Memory: sideMemory, Certificate: &proof})
	if _, impossible := errors.AsType[*mastermind.CapError](err); err != nil && !impossible {
		return CheckedProof{}, err
	}
	checked := CheckedProof{proof.Len()}
	proven, err := mastermind.CheckCertificate(context.Background(), &proof, &r.Problem)
	if err != nil || proven.Impossible && r.Answer.Impossible {
		return checked, err
	}
	s, err := r.Answer.verify(r.Problem)
	if err == nil {
		s, err = s.WithLowerBound(proven.LowerBound)
	}
	if err == nil && !s.Proven {
		err = &mastermind.InternalError{Detail: "the certificate does not show this tree optimal"}
	}
	return checked, err
}
