package request

import (
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/inbox/uploads"
)

// Finish stores an answer, and says whether it stands: it does not if another came
// first, or if the request is an approval that nothing is left to run. Sending the
// same answer again from the same place is safe.
func Finish(st *store.Store, r store.Request, a store.Answer) (stands bool, err error) {
	if r.IsApproval {
		askers, err := st.Askers()
		if err == nil && !askers.Await(r.ID) {
			_, err = st.Cancel(r.ID, store.Abandoned)
		}
		if err != nil {
			return false, err
		}
	}
	taken, err := st.Finish(r.ID, a)
	if err != nil {
		return false, err
	}
	if taken {
		_ = uploads.For(st.Home(), r.ID).KeepOnly(a.Given) // What is left goes in its own time.
		return true, nil
	}
	r, err = st.Request(r.ID)
	return err == nil && a.By != "" && r.FinishedBy == a.By && r.Result == a.Result, err
}
