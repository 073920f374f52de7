"""Drawing legal inputs from a problem's declared bounds."""
