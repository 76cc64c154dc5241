/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

/* Takes the locale from the environment, and the catalogues from @locale_dir. */
void mk_i18n_init (const char *locale_dir);
