package apptest

import "gomoku/gui/internal/view"

// Parts returns the parts of one type on the open workbench page, from the top down.
func Parts[P view.Part](r *Rig) (parts []P) {
	for _, part := range r.Shown.Record.Workbench.Parts {
		if p, is := part.(P); is {
			parts = append(parts, p)
		}
	}
	return parts
}

// Table returns the open workbench page's table with that ID, or an empty one.
func (r *Rig) Table(id string) view.Table {
	for _, table := range Parts[view.Table](r) {
		if table.ID == id {
			return table
		}
	}
	return view.Table{}
}

// PickRow clicks a row of a workbench page's table.
func (r *Rig) PickRow(table string, row int) { r.App.Handle(view.RowPicked{Table: table, Row: row}) }
